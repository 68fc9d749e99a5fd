#include "core/level/token.h"

#include "core/level/describe_object.h"

#include <array>

namespace gloam {
namespace {

struct UsualToken {
    int sides;
    QRgb color;
    int amount;
};

const UsualToken& usualFor(TokenKind kind)
{
    static constexpr std::array<UsualToken, 5> byKind{
        {{5, 0x4c9aff, 0}, {8, 0x4be3a0, 0}, {4, 0xffcf4d, 0}, {6, 0xff6b8b, 10}, {3, 0xffe27a, 500}}};
    return byKind.at(std::size_t(kind));
}

QColor usualColorOf(const Token& token)
{
    return token.kind == TokenKind::Key ? keyColor(token.key) : usualFor(token.kind).color;
}

bool isPlayerToken(const Token& token)
{
    return token.kind == TokenKind::Player;
}

} // namespace

const Schema& Token::schema()
{
    static const Schema schema = describeObject<Token>(
        "token", QT_TRANSLATE_NOOP("Field", "Token"),
        {
            field(&Token::kind, "kind", QT_TRANSLATE_NOOP("Field", "Kind"))
                .required()
                .choices({{"player", QT_TRANSLATE_NOOP("Field", "Player")},
                          {"exit", QT_TRANSLATE_NOOP("Field", "Exit")},
                          {"key", QT_TRANSLATE_NOOP("Field", "Key")},
                          {"health", QT_TRANSLATE_NOOP("Field", "Health")},
                          {"bonus", QT_TRANSLATE_NOOP("Field", "Bonus")}}),
            placeField<Token>(),
            field(&Token::radius, "radius", QT_TRANSLATE_NOOP("Field", "Radius")).role(Role::Radius).pixels(0, 10'000),
            field(&Token::sides, "sides", QT_TRANSLATE_NOOP("Field", "Sides"))
                .orElse<Token>([](const Token& token) { return Fallback{usualFor(token.kind).sides}; })
                .cosmetic()
                .range(3, 64),
            field(&Token::color, "color", QT_TRANSLATE_NOOP("Field", "Colour"))
                .orElse<Token>([](const Token& token) { return Fallback{usualColorOf(token)}; })
                .cosmetic(),
            field(&Token::key, "key", QT_TRANSLATE_NOOP("Field", "Key"))
                .refersTo(Reference::Key)
                .when<Token>([](const Token& token) { return token.kind == TokenKind::Key; })
                .help(QT_TRANSLATE_NOOP("Field", "It opens the doors that ask for this name.")),
            field(&Token::amount, "amount", QT_TRANSLATE_NOOP("Field", "Amount"))
                .orElse<Token>([](const Token& token) { return Fallback{usualFor(token.kind).amount}; })
                .range(0, 1e9)
                .when<Token>([](const Token& token) {
                    return token.kind == TokenKind::Health || token.kind == TokenKind::Bonus;
                })
                .help(QT_TRANSLATE_NOOP("Field", "The health or score that it gives.")),
            field(&Token::look, "look", QT_TRANSLATE_NOOP("Field", "Look"))
                .cosmetic()
                .when(isPlayerToken)
                .choices(
                    {{"polygon", QT_TRANSLATE_NOOP("Field", "Polygon")}, {"ship", QT_TRANSLATE_NOOP("Field", "Ship")}}),
            field(&Token::speed, "speed", QT_TRANSLATE_NOOP("Field", "Speed")).speed().when(isPlayerToken),
            field(&Token::focusSpeed, "focus_speed", QT_TRANSLATE_NOOP("Field", "Focus speed"))
                .speed()
                .when(isPlayerToken),
            field(&Token::hitRadius, "hit_radius", QT_TRANSLATE_NOOP("Field", "Hit radius"))
                .pixels(0, 10'000)
                .when(isPlayerToken),
            field(&Token::grazeRadius, "graze_radius", QT_TRANSLATE_NOOP("Field", "Graze radius"))
                .pixels(0, 10'000)
                .when(isPlayerToken),
        });
    return schema;
}

const Field& tokenKindField()
{
    return *Token::schema().find("kind");
}

int sidesOf(const Token& token)
{
    return token.sides.value_or(usualFor(token.kind).sides);
}

QColor colorOf(const Token& token)
{
    return token.color.value_or(usualColorOf(token));
}

int amountOf(const Token& token)
{
    return token.amount.value_or(usualFor(token.kind).amount);
}

QColor keyColor(const QString& key)
{
    if (key.isEmpty())
        return usualFor(TokenKind::Key).color;
    // Only the hue is taken from the name, so that "navy" and "black" still show in the dark.
    const int namedHue = QColor::fromString(key).hsvHue();
    const bool isNamed = QColor::isValidColorName(key) && namedHue >= 0;
    QColor color = QColor::fromHsv(isNamed ? namedHue : qChecksum(key.toUtf8()) % 360, 170, 255).toRgb();
    // The eye takes little brightness from blue, so blues and violets get as much green as makes up for it.
    constexpr int leastGrey = 155;
    const bool isBluish = color.blue() > color.red();
    while (isBluish && qGray(color.rgb()) < leastGrey)
        color.setGreen(color.green() + 1);
    return color;
}

} // namespace gloam
