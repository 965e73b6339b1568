(format "~a beats ~a" "London")
