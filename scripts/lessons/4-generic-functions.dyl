;; Generic functions: one name, many methods, and `next-method` to build on the
;; more general ones.
;;
;;   dover test scripts/lessons/4-generic-functions.dyl

(define-class <parcel> (<object>) (grams <integer>))
(define-class <fragile-parcel> (<parcel>))
(define-class <glassware> (<fragile-parcel>) (pieces <integer>))

(define *book* (make <parcel> grams: 400))
(define *vase* (make <fragile-parcel> grams: 400))
(define *goblets* (make <glassware> grams: 400 pieces: 6))

;;; The most specific method runs

;; A generic function is a set of methods. A call finds those whose parameter
;; types fit the arguments, sorts them from specific to general, and runs the
;; first. Methods belong to the function, not to a class.

(define-generic-function sticker (parcel))

(add-method sticker (method ((p <parcel>)) "post"))

;; define-method does the same as add-method, and makes the generic if need be.
(define-method sticker ((p <fragile-parcel>)) "with care")

(check-expect (sticker *book*) "post")
(check-expect (sticker *goblets*) "with care")   ; inherited
(check-error (sticker 42))                       ; no method fits

;;; next-method

;; (next-method) runs the next method in that sorted list, on the same arguments.
;; Each method then says only what is different about its own class.

(define-method postage ((p <parcel>))
  (+ 100 (quotient (grams p) 10)))

(define-method postage ((p <fragile-parcel>))
  (* 2 (next-method)))

(define-method postage ((p <glassware>))
  (+ (next-method) (* 5 (pieces p))))

(check-expect (map postage (list *book* *vase* *goblets*)) '(140 280 310))

;;; Every argument counts

;; The choice depends on all the required arguments. A singleton type has just one
;; member, and is more specific than any class.

(define-method arrives ((p <parcel>) (route <symbol>)) 'whole)
(define-method arrives ((p <fragile-parcel>) (route (singleton 'catapult))) 'in-bits)

(check-expect (arrives *book* 'catapult) 'whole)
(check-expect (arrives *vase* 'barge) 'whole)
(check-expect (arrives *vase* 'catapult) 'in-bits)

;; No argument outranks another. For two vases, each method below is the better
;; fit in one place, so the call is ambiguous: an error, until you add a method
;; for two fragile parcels.

(define-method stack ((top <fragile-parcel>) (bottom <parcel>)) 'safe)
(define-method stack ((top <parcel>) (bottom <fragile-parcel>)) 'crushed)

(check-expect (stack *vase* *book*) 'safe)
(check-error (stack *vase* *vase*))

;;; The built-in functions are generic too

;; One method on `<` is enough for `>`, `max` and `sort`. One on `initialize` runs
;; in every `make`, after the slots are filled.

(define-method < ((a <parcel>) (b <parcel>))
  (< (postage a) (postage b)))

(define-method initialize ((p <glassware>) #key)
  (next-method)
  (when (< (pieces p) 1)
    (error "glassware needs at least one piece")))

(check-expect (map postage (sort (list *goblets* *book* *vase*))) '(140 280 310))
(check-expect (max *book* *goblets*) *goblets*)
(check-error (make <glassware> grams: 10 pieces: 0) "glassware needs at least one piece")

;;; Try it

;; 1. Add a <letter> that costs 60 up to 100 grams, and as a parcel above that.
;;    You should not need to change any line above.
;; 2. Settle the ambiguous call of stack, and change its check to match.
;; 3. Add a method to `print` for <parcel>, then print a list of parcels.
