"""Scripts for releases and generated data. Run each from the checkout, as `python -m build.package`."""
