(define-class <city> (<object>) (wall <integer>))
(wall (make <city>))
