(define-class <city> (<object>) (wall <integer>) name)
(make <city> walls: 3)
