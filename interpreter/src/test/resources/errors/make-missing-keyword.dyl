(define-class <city> (<object>) (name required-init-keyword: name:))
(make <city>)
