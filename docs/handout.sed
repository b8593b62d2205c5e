# Readies a handout for Doxygen, which would drop the space after each comment.
s/<!--[^>]*-->//g

# A link into the repository becomes a link to that header's page.
s|\[`?([^]`]*)`?\]\(\.\./\.\./framework/([^)]*)\)|[\1](@ref \2)|g
