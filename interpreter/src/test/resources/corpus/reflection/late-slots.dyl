(define-class <hut> (<object>) rooms)
(define old (make <hut> rooms: 1))
(define-generic-function beds (hut))
(define-generic-function (setter beds) (hut count))
(define d (add-slot <hut> getter: beds setter: (setter beds) type: <integer> init-function: (method () 2) init-keyword: beds:))
(print (list (beds old) (beds (make <hut>)) (beds (make <hut> beds: 5))))  ; => (2 2 5)
(set! (beds old) 3)
(print (list (slot-value old d) (slot-initialized? old beds) (id? (slot-getter d) beds)))  ; => (3 #t #t)
(define-slot <hut> landlord allocation: class init-value: 'nobody)
(set! (landlord old) 'ann)
(print (landlord (make <hut>)))                             ; => ann
(remove-slot <hut> d)
(print (list (applicable-method? beds old) (size (slot-descriptors <hut>))))  ; => (#f 2)

;; (setter f) is a variable like any other, and its function takes the value last.
(define (setter rent) (method (hut amount) (print (list (rooms hut) amount))))
(set! (rent old) 40)                                        ; => (1 40)
(add-method (setter rooms) (method ((n <integer>) value) (print (list n value))))
(set! (rooms 7) 'many)                                      ; => (7 many)
(make-read-only <hut>)
(define-slot <hut> garden)
; error: <hut> is read-only
