;; The part of (use grid) that is easier in Dylan: distance-field ends by calling it.

(define (%field (grid <grid>) distances)
  (map-into (make <array> dimensions: (list (grid-height grid) (grid-width grid)))
            identity
            distances))
