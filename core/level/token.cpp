#include "core/level/token.h"

#include "core/level/describe_object.h"

#include <array>

namespace gloam {
namespace {

struct UsualToken {
    int sides;
    Pixel color;
    int amount;
};

const UsualToken& usualFor(TokenKind kind)
{
    static constexpr std::array<UsualToken, 5> byKind{
        {{5, 0x4c9aff, 0}, {8, 0x4be3a0, 0}, {4, 0xffcf4d, 0}, {6, 0xff6b8b, 10}, {3, 0xffe27a, 500}}};
    return byKind.at(std::size_t(kind));
}

/// CRC-16/X-25. The colours of keys in saved levels follow from it.
int checksumOf(std::string_view text)
{
    int sum = 0xffff;
    for (const char byte : text) {
        sum ^= std::uint8_t(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = sum >> 1 ^ (sum % 2 == 1 ? 0x8408 : 0);
    }
    return sum ^ 0xffff;
}

Color usualColorOf(const Token& token)
{
    return token.kind == TokenKind::Key ? keyColor(token.key) : Color::of(usualFor(token.kind).color);
}

bool isPlayerToken(const Token& token)
{
    return token.kind == TokenKind::Player;
}

/// The player is always present, and moves only by their input.
Schema withPlayerStill(Schema schema)
{
    for (Field& field : schema.fields) {
        if (field.role == Role::Loop || field.role == Role::Spin || field.role == Role::Condition)
            field.applies = [applies = field.applies](ConstRecord token) {
                return !isPlayerToken(*token.as<Token>()) && applies(token);
            };
    }
    return schema;
}

} // namespace

const Schema& Token::schema()
{
    static const Schema schema = withPlayerStill(describeObject<Token>(
        "token", TRANSLATABLE("Field", "Token"),
        {
            field(&Token::kind, "kind", TRANSLATABLE("Field", "Kind"))
                .required()
                .choices({{"player", TRANSLATABLE("Field", "Player")},
                          {"exit", TRANSLATABLE("Field", "Exit")},
                          {"key", TRANSLATABLE("Field", "Key")},
                          {"health", TRANSLATABLE("Field", "Health")},
                          {"bonus", TRANSLATABLE("Field", "Bonus")}}),
            placeField<Token>(),
            field(&Token::radius, "radius", TRANSLATABLE("Field", "Radius")).role(Role::Radius).pixels(0, 10'000),
            field(&Token::sides, "sides", TRANSLATABLE("Field", "Sides"))
                .orElse<Token>([](const Token& token) { return Fallback{usualFor(token.kind).sides}; })
                .cosmetic()
                .range(3, 64),
            field(&Token::color, "color", TRANSLATABLE("Field", "Colour"))
                .orElse<Token>([](const Token& token) { return Fallback{usualColorOf(token)}; })
                .cosmetic(),
            spriteField(&Token::sprite),
            field(&Token::key, "key", TRANSLATABLE("Field", "Key"))
                .refersTo(Reference::Key)
                .when<Token>([](const Token& token) { return token.kind == TokenKind::Key; })
                .help(TRANSLATABLE("Field", "It opens the doors that ask for this name.")),
            field(&Token::amount, "amount", TRANSLATABLE("Field", "Amount"))
                .orElse<Token>([](const Token& token) { return Fallback{usualFor(token.kind).amount}; })
                .range(0, 1e9)
                .when<Token>([](const Token& token) {
                    return token.kind == TokenKind::Health || token.kind == TokenKind::Bonus;
                })
                .help(TRANSLATABLE("Field", "The health or score that it gives.")),
            field(&Token::look, "look", TRANSLATABLE("Field", "Look"))
                .cosmetic()
                .when(isPlayerToken)
                .choices({{"polygon", TRANSLATABLE("Field", "Polygon")}, {"ship", TRANSLATABLE("Field", "Ship")}}),
            field(&Token::speed, "speed", TRANSLATABLE("Field", "Speed")).speed().when(isPlayerToken),
            field(&Token::focusSpeed, "focus_speed", TRANSLATABLE("Field", "Focus speed")).speed().when(isPlayerToken),
            field(&Token::hitRadius, "hit_radius", TRANSLATABLE("Field", "Hit radius"))
                .pixels(0, 10'000)
                .when(isPlayerToken),
            field(&Token::grazeRadius, "graze_radius", TRANSLATABLE("Field", "Graze radius"))
                .pixels(0, 10'000)
                .when(isPlayerToken),
            field(&Token::shot, "shot", TRANSLATABLE("Field", "Shot"))
                .since(2)
                .refersTo(Reference::Pattern)
                .when(isPlayerToken)
                .help(TRANSLATABLE("Field", "The pattern that runs while the player holds fire.")),
            field(&Token::bomb, "bomb", TRANSLATABLE("Field", "Bomb"))
                .since(2)
                .refersTo(Reference::Pattern)
                .when(isPlayerToken)
                .help(TRANSLATABLE("Field", "A pattern of the player's own that each bomb starts.")),
        }));
    return schema;
}

const Field& tokenKindField()
{
    return Token::schema().at("kind");
}

int sidesOf(const Token& token)
{
    return token.sides.value_or(usualFor(token.kind).sides);
}

Color colorOf(const Token& token)
{
    return token.color.value_or(usualColorOf(token));
}

int amountOf(const Token& token)
{
    return token.amount.value_or(usualFor(token.kind).amount);
}

Color keyColor(const std::string& key)
{
    if (key.empty())
        return Color::of(usualFor(TokenKind::Key).color);
    // Only the hue is taken from the name, so that "navy" and "black" still show in the dark.
    const int namedHue = parseColor(key).value_or(Color()).hsv().hue;
    Color color = Color::of({namedHue >= 0 ? namedHue : checksumOf(key) % 360, 170, 255});
    // The eye takes little brightness from blue, so blues and violets get as much green as makes up for it.
    constexpr int leastGrey = 155;
    const bool isBluish = color.blue > color.red;
    while (isBluish && color.grey() < leastGrey)
        ++color.green;
    return color;
}

} // namespace gloam
