;; Multiple inheritance: a class with two parents, the order in which their methods
;; run, and small classes made to be mixed in.
;;
;;   dover test scripts/lessons/5-multiple-inheritance.dyl

;;; A diamond

;;          <property>
;;           /      \
;;      <house>    <boat>
;;           \      /
;;         <houseboat>

(define-class <property> (<object>) (worth <integer>))
(define-class <house> (<property>) (rooms <integer>))
(define-class <boat> (<property>) (knots <integer>))
(define-class <houseboat> (<house> <boat>))

(define *ark* (make <houseboat> worth: 900 rooms: 2 knots: 4))

;; A houseboat is both things and has the slots of both. It inherits `worth` along
;; two paths, but has only one such slot.

(check-expect (list (instance? *ark* <house>) (instance? *ark* <boat>)) '(#t #t))
(check-expect (list (worth *ark*) (rooms *ark*) (knots *ark*)) '(900 2 4))

;;; The precedence list

;; Each class puts its ancestors in one line. A class comes before its parents, and
;; parents keep the order in which they were written. So <property> comes after
;; both of its children, and not straight after <house>.

(check-expect (all-superclasses <houseboat>)
              (list <houseboat> <house> <boat> <property> <object>))

;; Methods run in that order.

(define-method chores ((p <property>)) '(pay-tax))
(define-method chores ((h <house>)) (pair 'sweep (next-method)))
(define-method chores ((b <boat>)) (pair 'bail (next-method)))

(check-expect (chores (make <house> worth: 500 rooms: 3)) '(sweep pay-tax))
(check-expect (chores *ark*) '(sweep bail pay-tax))

;; Look at what `next-method` meant in the method for <house>. For a plain house it
;; was the method for <property>. For the ark it was the one for <boat>, a class
;; that <house> knows nothing about. "Next" follows the argument's own class, and
;; that is why the tax is paid once.

;; Swap the parents, and the methods swap too.

(define-class <yacht> (<boat> <house>))

(check-expect (chores (make <yacht> worth: 9000 rooms: 5 knots: 20)) '(bail sweep pay-tax))

;; No line can have <house> both before and after <boat>, so a class cannot inherit
;; from both <houseboat> and <yacht>.

(check-error (make <class> superclasses: (list <houseboat> <yacht>)))

;;; Mixins

;; A mixin adds one feature and is never made alone. Its methods count on some
;; later class to supply the next method, so it goes first among the parents.

(define-class <haunted> (<object>))

(define-method chores ((h <haunted>))
  (concatenate (next-method) '(calm-ghost)))

(define-class <ghost-ship> (<haunted> <boat>))
(define-class <ghost-ark> (<haunted> <houseboat>))

(check-expect (chores (make <ghost-ship> worth: 1 knots: 9)) '(bail pay-tax calm-ghost))
(check-expect (chores (make <ghost-ark> worth: 1 rooms: 2 knots: 4))
              '(sweep bail pay-tax calm-ghost))

;;; Try it

;; 1. Give <ghost-ship> the parents (<boat> <haunted>). Predict its chores, then run.
;; 2. Write an <insured> mixin with a slot `premium`, and a generic `yearly-cost`
;;    to which houses, boats and insurance each add their share.
