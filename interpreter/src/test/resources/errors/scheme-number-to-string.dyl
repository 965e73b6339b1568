(number->string 12)
