(define-generic-function area (shape #key))
(define general (method (shape #key scale) 'general))
(define special (method ((shape <integer>) #key) 'special))
(add-method area general)
(print (bind ((new old (add-method area special))) (list (id? new special) old)))  ; => (#t #f)
(print (size (generic-function-methods area)))              ; => 2
(print (= (method-specializers special) (list <integer>)))  ; => #t
(print (= (sorted-applicable-methods area 1) (list special general)))  ; => #t
(print (list (applicable-method? special 1) (applicable-method? special 'x) (applicable-method? area 'x)))  ; => (#t #f #t)
(print (list (id? (find-method area (list <integer>)) special) (find-method area (list <string>))))  ; => (#t #f)
(print (bind ((#rest facts (function-arguments general))) facts))   ; => (1 #f (scale:))
(print (bind ((#rest facts (function-arguments (method (a b #rest c) a)))) facts))  ; => (2 #t #f)
(print (area 1))                                            ; => special
(remove-method area special)
(print (area 1))                                            ; => general

(define made (make <generic-function> required: 1 debug-name: 'made))
(add-method made (method ((x (make <singleton> object: 0))) 'zero))
(print (made 0))                                            ; => zero

;; Frozen specialisers take no more methods, and others still do.
(freeze-methods area <number>)
(print (handler-case (add-method area special) ((<error>) 'frozen)))  ; => frozen
(add-method area (method ((s <string>) #key) 'string))
(print (area ""))                                           ; => string
(make-read-only area)
(remove-method area general)
; error: area.*read-only
