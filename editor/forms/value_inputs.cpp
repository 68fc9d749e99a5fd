#include "editor/forms/value_inputs.h"

#include "editor/ui/theme.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStylePainter>

#include <limits>

namespace gloam {

ValueEdit::ValueEdit(QString suffix) : m_suffix(std::move(suffix))
{
    setMaxLength(std::numeric_limits<int>::max());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(36);
    connect(this, &QLineEdit::textEdited, this, [this] { m_isUnreported = true; });
    connect(this, &QLineEdit::editingFinished, this, &ValueEdit::finish);
}

void ValueEdit::display(const QString& text, const QString& placeholder)
{
    setPlaceholderText(placeholder);
    if (m_shown != text) {
        m_shown = text;
        revert();
    }
}

void ValueEdit::enter(const QString& text)
{
    setText(text);
    setModified(true);
    m_isUnreported = true;
    finish();
}

void ValueEdit::finish()
{
    if (m_isUnreported) {
        m_isUnreported = false;
        emit typed(text());
    }
}

void ValueEdit::revert()
{
    const bool wasModified = isModified();
    m_isUnreported = false;
    setText(m_shown);
    if (!hasFocus())
        setCursorPosition(0);
    if (wasModified)
        emit reverted();
}

bool ValueEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, undo belongs to the level.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down || (isModified() && key->key() == Qt::Key_Escape)) {
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void ValueEdit::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape && isModified()) {
        revert();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        finish();
        emit stepped((event->key() == Qt::Key_Up ? 1 : -1) * (event->modifiers() & Qt::ShiftModifier ? 10 : 1));
    } else if (isEnter && m_allowsLineBreaks && event->modifiers().testFlag(Qt::ShiftModifier)) {
        insert(lineBreakSign);
    } else if (isEnter && isModified()) {
        finish(); // and no further, so that a dialog stays open to show a refusal
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void ValueEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    const QRect inside = rect().adjusted(6, 0, -6, 0);
    if (fontMetrics().horizontalAdvance(textInForce() + ' ' + m_suffix) > inside.width())
        return;
    QPainter painter(this);
    painter.setPen(theme::dimText);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, m_suffix);
}

DragLabel::DragLabel(const QString& text)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(true);
    setProperty("role", "dim");
    setFixedWidth(fontMetrics().height() * 6);
    setMinimumHeight(fontMetrics().height() + 8);
}

void DragLabel::allowDragging()
{
    setCursor(Qt::SizeHorCursor);
}

void DragLabel::mousePressEvent(QMouseEvent* event)
{
    m_reportedX = event->globalPosition().x();
    if (event->button() == Qt::LeftButton)
        emit dragStarted();
}

void DragLabel::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double pixelsPerStep = 2;
    const int steps = int((event->globalPosition().x() - m_reportedX) / pixelsPerStep);
    if (steps == 0 || !(event->buttons() & Qt::LeftButton))
        return;
    m_reportedX += steps * pixelsPerStep;
    emit dragged(event->modifiers() & Qt::ShiftModifier ? steps * 10 : steps);
}

ChoiceBox::ChoiceBox()
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMaxVisibleItems(24);
}

void ChoiceBox::showPopup()
{
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
    QComboBox::showPopup();
}

void ChoiceBox::paintEvent(QPaintEvent*)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText =
        fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(), Qt::ElideRight, room.width());
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QComboBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace gloam
