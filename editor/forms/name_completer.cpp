#include "editor/forms/name_completer.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/level.h"
#include "core/level/wiring.h"
#include "core/pattern/parser.h"
#include "editor/forms/value_inputs.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QRegularExpression>

#include <cctype>

namespace gloam {
namespace {

Strings namesSeenWith(script::Scope::Sight sight, const Level& level)
{
    Strings names = signalsIn(level) + script::Scope({}, sight).names();
    for (const std::string_view signal : Signals::builtInNames)
        names.append(std::string(signal));
    for (const std::string& function : script::functionNames())
        names.append(function + '(');
    return names;
}

} // namespace

Strings namesOutsideSteps(const Level& level)
{
    return namesSeenWith(script::Scope::Sight::TuningOnly, level);
}

Strings namesInSteps(const Level& level)
{
    return namesSeenWith(script::Scope::Sight::Run, level);
}

QString wordAtEndOf(const QString& text)
{
    static const QRegularExpression word(R"(\w*$)", QRegularExpression::UseUnicodePropertiesOption);
    return word.match(text).captured();
}

NameCompleter::NameCompleter(ValueEdit& edit, NameSource names)
    : QCompleter(&edit), m_edit(edit), m_names(std::move(names))
{
    setModel(&m_offers);
    setWidget(&edit);
    connect(&edit, &QLineEdit::textEdited, this, &NameCompleter::offer);
    connect(&edit, &ValueEdit::typed, this, [this] { popup()->hide(); });
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &NameCompleter::take);
}

QString NameCompleter::wordBeforeCursor() const
{
    return wordAtEndOf(m_edit.text().left(m_edit.cursorPosition()));
}

void NameCompleter::offer()
{
    const QString word = wordBeforeCursor();
    QStringList offers = word.isEmpty() ? QStringList() : toQt(withoutRepeats(m_names()));
    offers.removeIf([&](const QString& name) { return !name.startsWith(word); });
    if (offers.isEmpty() || offers.contains(word)) {
        popup()->hide();
        return;
    }
    m_offers.setStringList(offers);
    const int width = std::max(m_edit.width(), popup()->sizeHintForColumn(0) + 24);
    complete({0, 0, width, m_edit.height()});
}

void NameCompleter::take(const QString& name)
{
    m_edit.insert(name.mid(wordBeforeCursor().size()));
}

bool NameCompleter::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKeyInList = watched != &m_edit && event->type() == QEvent::KeyPress;
    const int key = isKeyInList ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isEnter && key != Qt::Key_Tab && key != Qt::Key_Escape)
        return QCompleter::eventFilter(watched, event);

    const int chosen = popup()->currentIndex().row();
    popup()->hide();
    if (isEnter && chosen < 0)
        m_edit.finish();
    else if (key != Qt::Key_Escape)
        take(m_offers.stringList().value(std::max(chosen, 0)));
    return true;
}

} // namespace gloam
