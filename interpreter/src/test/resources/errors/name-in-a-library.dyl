(print *seeds*)
