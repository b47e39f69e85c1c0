"""What a repository remembers: earlier issues, their fixes, pull requests and its own docs."""
