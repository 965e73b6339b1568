(define made 0)
(define-class <ticket> (<object>)
  (number init-function: (method () (set! made (+ made 1))) init-keyword: number:)
  (holder required-init-keyword: for:)
  (price allocation: class init-value: 5)
  (sold allocation: each-subclass init-value: 0)
  (kind allocation: constant init-value: 'paper)
  (getter: seat setter: reseat init-value: #f))
(define-class <pass> (<ticket>))
(define a (make <ticket> for: 'ann))
(define b (make <ticket> for: 'bo number: 99))
(define p (make <pass> for: 'cy))

;; An init-function runs only when its keyword is missing.
(print (map number (list a b p)))                           ; => (1 99 2)
(set! (price a) 6)
(set! (sold a) 1)
(print (list (map price (list b p)) (map sold (list b p)) (kind p)))  ; => ((6 6) (1 0) paper)
(reseat 12 a)
(print (seat a))                                            ; => 12

;; initialize sees filled slots, and its keywords are make's too.
(define-method initialize ((p <pass>) #key (days 1))
  (next-method)
  (reseat (list (holder p) days) p))
(print (seat (make <pass> for: 'di days: 7)))               ; => (di 7)

;; A slot's type may be the class being defined.
(define-class <link> (<object>) (onward type: <link> init-keyword: onward:))
(print (instance? (onward (make <link> onward: (make <link>))) <link>))  ; => #t

;; define-slot reaches instances that exist, or a single object.
(define-slot <ticket> stamped init-value: #f)
(set! (stamped a) #t)
(print (map stamped (list a p)))                            ; => (#t #f)
(define-slot (singleton b) memo init-value: 'aisle)
(print (memo b))                                            ; => aisle
(make <ticket>)
; error: for:
