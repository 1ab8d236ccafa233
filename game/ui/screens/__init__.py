"""The screens: those common to both campaigns, and each campaign's own."""
