"""The screens and jobs that the page fetches when they are first needed."""
