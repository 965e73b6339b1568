(element (make <table>) 'london)
