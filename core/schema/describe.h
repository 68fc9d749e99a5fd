// Builds a Schema from member pointers. The default of each field is its member's initialiser.
//
//     static const Schema schema = describe<Light>("light", TRANSLATABLE("Field", "Light"), {
//         field(&Light::radius, "radius", TRANSLATABLE("Field", "Radius")).range(0, 1e6).unit(Unit::Pixels),
//     });
#pragma once

#include "core/base/limits.h"
#include "core/schema/schema.h"

#include <optional>

namespace gloam {
namespace describing {

template <class T>
concept Described = requires { T::schema(); };

/// The plain type inside an optional member, and the record type inside a container.
template <class T> struct Inner {
    using Type = T;
    static constexpr FieldType container = FieldType::Record;
};
template <class T> struct Inner<std::optional<T>> {
    using Type = T;
    static constexpr FieldType container = FieldType::OptionalRecord;
};
template <Described T> struct Inner<List<T>> {
    using Type = T;
    static constexpr FieldType container = FieldType::List;
};
template <Described T> struct Inner<Dictionary<T>> {
    using Type = T;
    static constexpr FieldType container = FieldType::Dictionary;
};

template <class T> constexpr FieldType typeOf = FieldType::Choice; // any enum
template <> inline constexpr FieldType typeOf<bool> = FieldType::Bool;
template <> inline constexpr FieldType typeOf<int> = FieldType::Integer;
template <> inline constexpr FieldType typeOf<double> = FieldType::Number;
template <> inline constexpr FieldType typeOf<std::string> = FieldType::Text;
template <> inline constexpr FieldType typeOf<Color> = FieldType::Color;
template <> inline constexpr FieldType typeOf<Vec2> = FieldType::Point;
template <> inline constexpr FieldType typeOf<Points> = FieldType::Points;
template <> inline constexpr FieldType typeOf<Box> = FieldType::Region;
template <> inline constexpr FieldType typeOf<Expression> = FieldType::Expression;
template <> inline constexpr FieldType typeOf<Bindings> = FieldType::Bindings;
template <> inline constexpr FieldType typeOf<Strings> = FieldType::Strings;
template <> inline constexpr FieldType typeOf<Picture> = FieldType::Picture;
template <> inline constexpr FieldType typeOf<Audio> = FieldType::Audio;
template <> inline constexpr FieldType typeOf<Properties> = FieldType::Properties;

template <class T> using Stored = std::conditional_t<std::is_enum_v<T>, int, T>;

template <class T> Value toValue(const T& member)
{
    return Value(std::in_place_type<Stored<T>>, static_cast<Stored<T>>(member));
}

template <class T> Value toValue(const std::optional<T>& member)
{
    return member ? toValue(*member) : Value();
}

template <class T> void assign(T& member, Value& value)
{
    member = static_cast<T>(std::move(std::get<Stored<T>>(value)));
}

template <class T> void assign(std::optional<T>& member, Value& value)
{
    if (std::holds_alternative<std::monostate>(value))
        member.reset();
    else
        assign(member.emplace(), value);
}

template <class Owner, class Member> class MemberChildren final : public Children {
    using Child = typename Inner<Member>::Type;
    static constexpr FieldType kind = Inner<Member>::container;
    static constexpr bool isMany = kind == FieldType::List || kind == FieldType::Dictionary;

public:
    explicit MemberChildren(Member Owner::* member) : m_member(member) {}

    const Schema& schema() const override { return Child::schema(); }

    std::ptrdiff_t count(ConstRecord owner) const override
    {
        if constexpr (isMany)
            return in(owner).size();
        else if constexpr (kind == FieldType::OptionalRecord)
            return in(owner).has_value();
        else
            return 1;
    }

    void forEach(ConstRecord owner, const std::function<void(const std::string&, ConstRecord)>& visit) const override
    {
        const Member& member = in(owner);
        if constexpr (kind == FieldType::Dictionary) {
            for (const auto& [key, child] : member)
                visit(key, ConstRecord::of(child));
        } else if constexpr (kind == FieldType::List) {
            for (const Child& child : member)
                visit({}, ConstRecord::of(child));
        } else if constexpr (kind == FieldType::Record) {
            visit({}, ConstRecord::of(member));
        } else if (member) {
            visit({}, ConstRecord::of(*member));
        }
    }

    Record edit(Record owner, [[maybe_unused]] std::ptrdiff_t index) const override
    {
        if constexpr (kind == FieldType::Dictionary)
            return Record::of(std::next(in(owner).begin(), index)->second);
        else if constexpr (kind == FieldType::List)
            return Record::of(in(owner)[index]);
        else
            return add(owner, {});
    }

    Record add(Record owner, [[maybe_unused]] const std::string& key) const override
    {
        Member& member = in(owner);
        if constexpr (kind == FieldType::Dictionary)
            return Record::of(member[key]);
        else if constexpr (kind == FieldType::List)
            return Record::of(member.append({}));
        else if constexpr (kind == FieldType::OptionalRecord)
            return Record::of(member ? *member : member.emplace());
        else
            return Record::of(member);
    }

    void copy(ConstRecord fromOwner, Record toOwner) const override { in(toOwner) = in(fromOwner); }

    void reserve([[maybe_unused]] Record owner, [[maybe_unused]] std::ptrdiff_t count) const override
    {
        if constexpr (kind == FieldType::List)
            in(owner).expect(count);
    }

    void remove(Record owner, [[maybe_unused]] std::ptrdiff_t index) const override
    {
        if constexpr (kind == FieldType::Dictionary)
            in(owner).remove(in(owner).keys()[index]);
        else if constexpr (kind == FieldType::List)
            in(owner).removeAt(index);
        else
            in(owner) = Member{};
    }

private:
    const Member& in(ConstRecord owner) const { return static_cast<const Owner*>(owner.data)->*m_member; }
    Member& in(Record owner) const { return static_cast<Owner*>(owner.data)->*m_member; }

    Member Owner::* m_member;
};

} // namespace describing

/// A Field in the making. Each call states one more fact about it.
class FieldBuilder {
public:
    explicit FieldBuilder(Field field) : m_field(std::move(field)) {}
    operator Field() const { return m_field; }

    FieldBuilder& help(const char* text) { return with(&Field::help, text); }
    FieldBuilder& unit(Unit unit) { return with(&Field::unit, unit); }
    FieldBuilder& range(double low, double high) { return with(&Field::low, low).with(&Field::high, high); }
    FieldBuilder& pixels(double low, double high = 1e6) { return range(low, high).unit(Unit::Pixels); }
    FieldBuilder& degrees(double low = -1e6, double high = 1e6) { return range(low, high).unit(Unit::Degrees); }
    FieldBuilder& ticks(double low = 0) { return range(low, limits::ticks).unit(Unit::Ticks); }
    FieldBuilder& speed() { return range(0, limits::speed).unit(Unit::PixelsPerTick); }
    /// Marks a Vec2 as an extent or a vector, not a place.
    FieldBuilder& size(double low, double high) { return pixels(low, high).with(&Field::type, FieldType::Size); }
    FieldBuilder& atLeast(int points) { return range(points, Box::far); }
    /// In the order of the enum.
    FieldBuilder& choices(std::vector<Choice> all) { return with(&Field::choices, std::move(all)); }
    /// In the order of the bits.
    FieldBuilder& flags(std::vector<Choice> all)
    {
        return choices(std::move(all)).with(&Field::type, FieldType::Flags);
    }
    FieldBuilder& refersTo(Reference what) { return with(&Field::reference, what); }
    FieldBuilder& role(Role role) { return with(&Field::role, role); }
    FieldBuilder& usefulFrom(double minimum) { return with(&Field::usefulMinimum, minimum); }
    FieldBuilder& required() { return with(&Field::isRequired, true).alwaysSaved(); }
    FieldBuilder& alwaysSaved() { return with(&Field::isAlwaysSaved, true); }
    FieldBuilder& hidden() { return with(&Field::isHidden, true); }
    FieldBuilder& cosmetic() { return with(&Field::isCosmetic, true); }
    FieldBuilder& checkedBy(void (*check)(const Value&)) { return with(&Field::check, check); }
    FieldBuilder& since(int version) { return with(&Field::firstVersion, version); }

    template <class Owner> FieldBuilder& when(bool (*test)(const Owner&))
    {
        return with(&Field::applies,
                    [test](ConstRecord owner) { return test(*static_cast<const Owner*>(owner.data)); });
    }

    /// What is in force while it is empty. For an expression that does not say, it is Fallback::toDefault().
    FieldBuilder& orElse(const Fallback& fixed)
    {
        return with(&Field::fallback, [fixed](ConstRecord, ConstRecord) { return fixed; });
    }
    FieldBuilder& orElse(double number) { return orElse({Expression::of(number)}); }
    /// The same where that follows from the field's record, or from the root.
    template <class Source> FieldBuilder& orElse(Fallback (*find)(const Source&))
    {
        return with(&Field::fallback, [find](ConstRecord record, ConstRecord root) {
            const auto* source = record.as<Source>() ? record.as<Source>() : root.as<Source>();
            return source ? find(*source) : Fallback();
        });
    }

private:
    template <class Member, class T> FieldBuilder& with(Member Field::* member, T value)
    {
        m_field.*member = std::move(value);
        return *this;
    }

    Field m_field;
};

/// For a member of a base class, name the described struct: `field<Wall>(&Wall::id, ...)`.
template <class Struct = void, class Member, class Declarer>
FieldBuilder field(Member Declarer::* member, std::string_view name, const char* label)
{
    using namespace describing;
    using Owner = std::conditional_t<std::is_void_v<Struct>, Declarer, Struct>;
    using Plain = typename Inner<Member>::Type;
    Field made{.name = name, .label = label};
    if constexpr (Described<Plain>) {
        made.type = Inner<Member>::container;
        made.children = std::make_shared<MemberChildren<Owner, Member>>(member);
    } else {
        made.type = typeOf<Plain>;
        made.isOptional = !std::is_same_v<Plain, Member>;
        made.get = [member](ConstRecord owner) { return toValue(static_cast<const Owner*>(owner.data)->*member); };
        made.set = [member](Record owner, Value value) { assign(static_cast<Owner*>(owner.data)->*member, value); };
        made.hasDefault = [member, usual = Owner().*member](ConstRecord owner) {
            return static_cast<const Owner*>(owner.data)->*member == usual;
        };
    }
    FieldBuilder builder(std::move(made));
    if constexpr (std::is_same_v<Member, Expression>)
        builder.orElse(Fallback::toDefault(Owner().*member));
    return builder;
}

/// For a member of a part that `Owner` holds apart, and that stays blank while all of its members have their defaults.
template <class Owner, class Part, class Member, class Declarer>
FieldBuilder field(CopyOnWrite<Part> Declarer::* part, Member Part::* member, std::string_view name, const char* label)
{
    const Field inPart = field(member, name, label);
    const auto partOf = [part](ConstRecord owner) -> const auto& {
        return static_cast<const Owner*>(owner.data)->*part;
    };
    Field made = inPart;
    made.get = [=](ConstRecord owner) { return describing::toValue(partOf(owner).read().*member); };
    made.hasDefault = [=, usual = Part().*member](ConstRecord owner) {
        return partOf(owner).isBlank() || partOf(owner).read().*member == usual;
    };
    made.set = [part, get = made.get, set = inPart.set](Record owner, Value value) {
        if (value != get(owner))
            set({nullptr, &(static_cast<Owner*>(owner.data)->*part).write()}, std::move(value));
    };
    return FieldBuilder(std::move(made));
}

/// For a member that names an asset of the level, which never changes play.
inline FieldBuilder asAssetName(FieldBuilder text, Reference what)
{
    return text.refersTo(what).cosmetic().since(2);
}

template <class Owner> FieldBuilder spriteField(std::string Owner::* member)
{
    return asAssetName(field(member, "sprite", TRANSLATABLE("Field", "Sprite")), Reference::Sprite);
}

template <class Owner> FieldBuilder soundField(std::string Owner::* member)
{
    return asAssetName(field(member, "sound", TRANSLATABLE("Field", "Sound")), Reference::Sound);
}

template <class Owner> FieldBuilder musicField(std::string Owner::* member)
{
    return asAssetName(field(member, "music", TRANSLATABLE("Field", "Music")), Reference::Sound);
}

/// Adds the `properties` field that every record has. If T has a `check()`, validation calls it, with the version of
/// the file if it takes one.
template <class T> Schema describe(std::string_view name, const char* label, std::vector<Field> fields)
{
    static const T defaults{};
    fields.push_back(field<T>(&T::properties, "properties", TRANSLATABLE("Field", "Custom properties")).cosmetic());
    Schema schema{.name = name, .label = label, .fields = std::move(fields), .defaultData = &defaults};
    if constexpr (requires { defaults.check(1); })
        schema.check = [](ConstRecord record, int version) { static_cast<const T*>(record.data)->check(version); };
    else if constexpr (requires { defaults.check(); })
        schema.check = [](ConstRecord record, int) { static_cast<const T*>(record.data)->check(); };
    return schema;
}

} // namespace gloam
