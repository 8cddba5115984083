"""From templates, figures and exercises to HTML."""
