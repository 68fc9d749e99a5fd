#include "editor/tools/gestures/options_row.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/level.h"
#include "editor/ui/theme.h"
#include "editor/ui/whole_number_box.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gloam {

OptionsRow::OptionsRow() : m_layout(new QHBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(6);
}

QLabel* OptionsRow::addCaption(const QString& text)
{
    auto* caption = new QLabel(text);
    caption->setProperty("role", "dim");
    caption->setContentsMargins(4, 0, 0, 0);
    m_layout->addWidget(caption);
    return caption;
}

void OptionsRow::addLabelled(const QString& label, QWidget* control)
{
    QLabel* caption = addCaption(label);
    caption->setBuddy(control);
    control->setAccessibleName(label);
    m_layout->addWidget(control);
    m_last = {caption, control};
}

QComboBox* OptionsRow::addChoice(const QString& label, const QStringList& choices, int current,
                                 const std::function<void(int)>& set)
{
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaximumWidth(180);
    box->addItems(choices);
    box->setCurrentIndex(current);
    connect(box, &QComboBox::currentIndexChanged, this, set);
    addLabelled(label, box);
    return box;
}

void OptionsRow::addNumber(const QString& label, int low, int high, int current, const std::function<void(int)>& set)
{
    auto* box = new WholeNumberBox;
    box->setRange(low, high);
    box->setValue(current);
    connect(box, &QSpinBox::valueChanged, this, set);
    addLabelled(label, box);
}

void OptionsRow::addText(const QString& label, const QString& current, const std::function<void(const QString&)>& set)
{
    auto* edit = new QLineEdit(current);
    connect(edit, &QLineEdit::textChanged, this, set);
    addLabelled(label, edit);
}

void OptionsRow::addKeyChoice(const Level& level, std::string& key, bool allowsNone)
{
    // These are names in the level, from which a key takes its colour, so they are not translated.
    Strings keys{"red", "blue", "green", "yellow", key};
    for (const Token& token : level.tokens)
        keys.append(token.key);
    keys = withoutRepeats(keys);
    keys.removeAll({});
    QStringList texts = toQt(keys);
    if (allowsNone) {
        keys.prepend({});
        texts.prepend(tr("None"));
    }
    addChoice(tr("Key"), texts, int(keys.indexOf(key)), [&key, keys](int index) { key = keys[index]; });
}

void OptionsRow::addButton(const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setText(plainMenuText(text));
    connect(button, &QPushButton::clicked, this, run);
    m_layout->addWidget(button);
}

void OptionsRow::showLast(bool isShown)
{
    for (QWidget* widget : std::as_const(m_last))
        widget->setVisible(isShown);
}

} // namespace gloam
