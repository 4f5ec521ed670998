"""Documents as organisers write them: DOCX, ODT, PDF, HTML, Markdown and plain text."""
