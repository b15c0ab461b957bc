"""The tests of sheen-lsp, which tests/language_server.py runs."""
