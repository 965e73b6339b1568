(select 'boat = (('tank) 1) (('plane) 2))
