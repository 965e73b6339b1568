(define-class <city> (<object>) (wall <integer>))
(wall <city>)
