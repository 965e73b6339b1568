define function f (n) n-1 end;
f(3);
