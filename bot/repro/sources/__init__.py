"""The project's history, and the fresh copy of one commit that each build gets."""
