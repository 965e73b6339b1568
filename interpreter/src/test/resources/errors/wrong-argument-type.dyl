(define f (method ((count <integer>)) count))
(f "three")
