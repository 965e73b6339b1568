package dev.dover.dispatch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules of dispatch, written on names and with no cache. The objects {@code a3} and {@code b3}
 * are of the class {@code <c3>}, and an object's name as a type means its singleton.
 */
final class NaiveDispatch {
  private final Map<String, List<String>> parents =
      new LinkedHashMap<>(Map.of("<object>", List.of()));
  private final Map<List<String>, String> methods = new LinkedHashMap<>();

  /** Defines or redefines a class, unless that would leave some class without an order. */
  boolean defineClass(String name, List<String> itsParents) {
    List<String> before = parents.put(name, itsParents);
    boolean consistent = parents.keySet().stream().allMatch(type -> order(type).isPresent());
    if (!consistent) {
      parents.put(name, before);
    }
    return consistent;
  }

  void defineMethod(String name, List<String> types) {
    methods.put(types, name);
  }

  /** The methods that run, and then "none" or "ambiguous" if the call ends in an error. */
  List<String> chain(List<String> objects) {
    List<List<String>> left = new ArrayList<>(methods.keySet());
    left.removeIf(
        types -> rank(objects.get(0), types.get(0)) < 0 || rank(objects.get(1), types.get(1)) < 0);
    List<String> chain = new ArrayList<>(left.isEmpty() ? List.of("none") : List.of());
    while (!left.isEmpty()) {
      Optional<List<String>> best =
          left.stream()
              .filter(a -> left.stream().allMatch(b -> isNoWorse(objects, a, b)))
              .findFirst();
      if (best.isEmpty()) {
        chain.add("ambiguous");
        break;
      }
      chain.add(methods.get(best.get()));
      left.remove(best.get());
    }
    return chain;
  }

  private boolean isNoWorse(List<String> objects, List<String> a, List<String> b) {
    return rank(objects.get(0), a.get(0)) <= rank(objects.get(0), b.get(0))
        && rank(objects.get(1), a.get(1)) <= rank(objects.get(1), b.get(1));
  }

  private int rank(String object, String type) {
    List<String> types = new ArrayList<>(List.of(object));
    types.addAll(order("<c" + object.substring(1) + ">").orElseThrow());
    return types.indexOf(type);
  }

  /** C3: again and again, take the first head that is in no list's tail. */
  private Optional<List<String>> order(String type) {
    List<List<String>> lists = new ArrayList<>();
    for (String parent : parents.get(type)) {
      Optional<List<String>> inherited = order(parent);
      if (inherited.isEmpty()) {
        return inherited;
      }
      lists.add(new ArrayList<>(inherited.get()));
    }
    lists.add(new ArrayList<>(parents.get(type)));
    List<String> order = new ArrayList<>(List.of(type));
    for (lists.removeIf(List::isEmpty); !lists.isEmpty(); lists.removeIf(List::isEmpty)) {
      Optional<String> next =
          lists.stream()
              .map(list -> list.get(0))
              .filter(head -> lists.stream().allMatch(list -> list.indexOf(head) <= 0))
              .findFirst();
      if (next.isEmpty()) {
        return Optional.empty();
      }
      order.add(next.get());
      lists.forEach(list -> list.remove(next.get()));
    }
    return Optional.of(order);
  }

  @Override
  public String toString() {
    return parents + " " + methods;
  }
}
