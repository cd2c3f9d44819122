"""What screens are made of: scenes, navigation, menus, widgets and toasts."""
