"""The screens, a folder for each feature. They reach one another only through routes."""
