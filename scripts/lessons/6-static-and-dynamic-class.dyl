;; Static and dynamic class: what a declaration promises against what an object is,
;; and the container problem, which comes from the gap between the two.
;;
;;   dover test scripts/lessons/6-static-and-dynamic-class.dyl

(define-class <fruit> (<object>))
(define-class <apple> (<fruit>))
(define-class <lemon> (<fruit>) (sourness <integer>))

(define-method taste ((f <fruit>)) 'fruity)
(define-method taste ((f <lemon>)) 'sour)

;;; Two classes for one name

;; The static class of a variable is the one written in its declaration. The
;; dynamic class is that of the object it holds just now, which may be any subclass.
;; The static class limits what can be stored. The dynamic class picks the method.

(define-method taste-in-turn (first-fruit second-fruit)
  (bind (((snack <fruit>) first-fruit)
         (before (taste snack)))
    (set! snack second-fruit)
    (list before (taste snack))))

(check-expect (taste-in-turn (make <apple>) (make <lemon> sourness: 7)) '(fruity sour))
(check-error (taste-in-turn (make <apple>) "a brick"))

;; Passing through a more general declaration changes nothing in the object.

(define-method as-any-fruit ((f <fruit>)) f)

(check-expect (object-class (as-any-fruit (make <lemon> sourness: 7))) <lemon>)
(check-expect (sourness (as-any-fruit (make <lemon> sourness: 7))) 7)

;; Java would refuse that last line, since not every fruit has a sourness. Dylan
;; asks the object itself, so the mistake shows only when an apple turns up.

(check-error (sourness (as-any-fruit (make <apple>))))

;;; The container problem

;; A basket that takes any fruit can promise no more than "a fruit" about what
;; comes out. Whoever put in a lemon knew that it was one; the basket does not.
;; How do we get the lemons back?

(define *basket*
  (list (make <apple>) (make <lemon> sourness: 7) (make <apple>) (make <lemon> sourness: 2)))

(check-error (map sourness *basket*))

;; One way is to ask each object for its class. It works, but every such test must
;; be found and changed when a sour <lime> is added.

(define-method lemons-in ((basket <list>))
  (filter (method (f) (instance? f <lemon>)) basket))

(check-expect (map sourness (lemons-in *basket*)) '(7 2))

;; A second is to let dispatch ask: give the question an answer for every fruit.
;; A new class then brings its own method, and old code stays as it is.

(define-method sugar-needed ((f <fruit>)) 0)
(define-method sugar-needed ((f <lemon>)) (* 2 (sourness f)))

(check-expect (reduce + 0 (map sugar-needed *basket*)) 18)

;; A third is not to lose the knowledge at all. Classes are values, so a container
;; can be told what it is for, and refuse anything else at the door.

(define-class <crate> (<object>)
  (kind <class>)
  (contents init-value: '()))

(define-method pack! ((crate <crate>) item)
  (unless (instance? item (kind crate))
    (error "this crate is for one kind of fruit"))
  (set! (contents crate) (pair item (contents crate)))
  crate)

(check-expect (map sourness (contents (pack! (make <crate> kind: <lemon>) (second *basket*))))
              '(7))

;; A lemon is a fruit, yet a crate of lemons cannot stand in for a crate of fruit:
;; code that is right for the one fails on the other.

(define-method add-an-apple! ((crate <crate>))
  (size (contents (pack! crate (make <apple>)))))

(check-expect (add-an-apple! (make <crate> kind: <fruit>)) 1)
(check-error (add-an-apple! (make <crate> kind: <lemon>)) "this crate is for one kind of fruit")

;;; Try it

;; 1. Add a <lime> with a sourness. Which of the three ways needed old code changed?
;; 2. A crate of lemons is a safe crate of fruit for code that only takes things
;;    out. For code that only puts lemons in, which crates are safe?
