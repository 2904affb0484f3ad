"""The sentence encoders and summarisers that views of the history are handed."""
