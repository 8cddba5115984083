"""Running the learner's code. It is plain Python, tested natively, and in a browser it runs only in a worker."""
