package dev.dover.types;

import dev.dover.runtime.Census;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Singleton;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Type;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** The values of any of several types. No member is itself a union. */
public final class UnionType extends Type {
  /** A test of a type is one step, so its work must be bounded. */
  public static final int MAX_MEMBERS = 256;

  private final Type[] members;

  private UnionType(Type[] members) {
    this.members = members;
  }

  public static Type of(List<Type> types) {
    Set<Type> members = new LinkedHashSet<>();
    for (Type type : types) {
      members.addAll(type instanceof UnionType union ? List.of(union.members) : List.of(type));
      if (members.size() > MAX_MEMBERS) {
        throw new ScriptError(
            "a union can have at most " + MAX_MEMBERS + " members",
            "keep the values in a table, and look them up");
      }
    }
    Type[] distinct = members.toArray(new Type[0]);
    return distinct.length == 1 ? distinct[0] : new UnionType(distinct);
  }

  public List<Type> members() {
    return List.of(members);
  }

  @Override
  public boolean includes(Object value) {
    for (Type member : members) {
      if (member.includes(value)) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected boolean isWithin(Type wider) {
    for (Type member : members) {
      if (!member.isSubtypeOf(wider)) {
        return false;
      }
    }
    return true;
  }

  @Override
  protected boolean covers(Type narrower) {
    for (Type member : members) {
      if (!(narrower instanceof UnionType) && narrower.isSubtypeOf(member)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean addSingletonsTo(List<Singleton> singletons) {
    boolean enough = true;
    for (Type member : members) {
      enough &= member.addSingletonsTo(singletons);
    }
    return enough;
  }

  @Override
  public String describe(Function<Object, String> show) {
    StringJoiner text = new StringJoiner(" or ");
    for (Type member : members) {
      text.add(member instanceof Singleton one ? show.apply(one.value()) : member.describe(show));
    }
    return members.length == 0 ? "nothing" : text.toString();
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.TYPE;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(members.length));
    census.add(members);
  }
}
