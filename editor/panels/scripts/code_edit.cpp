#include "editor/panels/scripts/code_edit.h"

#include "core/files/script_syntax.h"
#include "editor/forms/name_completer.h"
#include "editor/ui/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace gloam {
namespace {

constexpr int gutterPadding = 5;

QString indentOf(const QString& line)
{
    static const QRegularExpression blanks("^[ \t]*");
    return blanks.match(line).captured();
}

bool isEnterKey(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool asksForCompletions(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Space && event.modifiers() == Qt::ControlModifier;
}

} // namespace

CodeEdit::CodeEdit(QWidget* parent)
    : QPlainTextEdit(parent),
      m_gutter(new QWidget(this)),
      m_words(new QStringListModel(this)),
      m_completer(new QCompleter(m_words, this))
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(fontInfo().pointSizeF());
    setFont(fixed);
    setTabStopDistance(fontMetrics().horizontalAdvance(toQt(syntax::indentation)));
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->popup()->setFont(fixed);

    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &CodeEdit::complete);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    // Unlike textChanged(), this comes before the news that the cursor has moved.
    connect(document(), &QTextDocument::contentsChange, this, [this] {
        if (!m_isSetting)
            Q_EMIT typed();
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        markLines();
        if (!m_isSetting)
            Q_EMIT cursorMoved();
    });
}

QString CodeEdit::code() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeEdit::setCode(const QString& code)
{
    const QScopedValueRollback setting(m_isSetting, true);
    const int line = currentLine();
    const int scroll = verticalScrollBar()->value();
    setPlainText(code);
    setCurrentLine(std::min(line, blockCount()));
    verticalScrollBar()->setValue(scroll);
}

int CodeEdit::columns() const
{
    const int room = width() - viewportMargins().left() - verticalScrollBar()->sizeHint().width();
    return int((room - 2 * document()->documentMargin()) / QFontMetricsF(font()).horizontalAdvance(u' '));
}

int CodeEdit::currentLine() const
{
    return textCursor().blockNumber() + 1;
}

void CodeEdit::setCurrentLine(int line)
{
    const QScopedValueRollback setting(m_isSetting, true);
    QTextCursor cursor(document()->findBlockByNumber(line - 1));
    cursor.movePosition(QTextCursor::EndOfBlock);
    setTextCursor(cursor);
}

void CodeEdit::setErrorLine(int line)
{
    m_errorLine = line;
    markLines();
}

bool CodeEdit::isCompleting() const
{
    return m_completer->popup()->isVisible();
}

bool CodeEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && asksForCompletions(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && isCompleting() && takeCompletion(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && watched == m_gutter)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEdit::keyPressEvent(QKeyEvent* event)
{
    if (isCompleting() && event->key() == Qt::Key_Escape)
        return m_completer->popup()->hide();
    if (asksForCompletions(*event))
        return offerCompletions(true);
    if (isEnterKey(*event)) {
        m_completer->popup()->hide();
        return breakLine();
    }
    if (event->text() == u"}")
        unindent();
    QPlainTextEdit::keyPressEvent(event);
    if (isCompleting() || !wordAtEndOf(event->text()).isEmpty())
        offerCompletions(false);
}

void CodeEdit::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEdit::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99))) + 2 * gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void CodeEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme::panel);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const QRectF row(0, top, m_gutter->width(), fontMetrics().height());
        const int line = block.blockNumber() + 1;
        painter.setPen(line == currentLine() ? theme::text : theme::dimText);
        if (line == m_errorLine) {
            painter.fillRect(row, theme::error);
            painter.setPen(theme::field);
        }
        painter.drawText(row.adjusted(0, 0, -gutterPadding, 0), Qt::AlignRight, QString::number(line));
    }
}

void CodeEdit::markLines()
{
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](int line, const QColor& color) {
        const QTextBlock block = document()->findBlockByNumber(line - 1);
        for (int row = 0; block.isValid() && row < std::max(1, block.layout()->lineCount()); ++row) { // if it wraps
            QTextEdit::ExtraSelection selection{QTextCursor(block), {}};
            if (row > 0)
                selection.cursor.setPosition(block.position() + block.layout()->lineAt(row).textStart());
            selection.format.setBackground(color);
            selection.format.setProperty(QTextFormat::FullWidthSelection, true);
            marks.append(selection);
        }
    };
    mark(currentLine(), theme::raised);
    mark(m_errorLine, withAlpha(theme::error, 50));
    setExtraSelections(marks);
    m_gutter->update();
}

QString CodeEdit::lineBeforeCursor() const
{
    return textCursor().block().text().left(textCursor().positionInBlock());
}

void CodeEdit::breakLine()
{
    const QString before = lineBeforeCursor();
    const qsizetype level = std::ssize(syntax::indentation);
    QString indent = indentOf(before).replace(u'\t', toQt(syntax::indentation));
    indent.chop(indent.size() % level); // what a line that went on from the one above had more
    if (before.trimmed().endsWith(u'{'))
        indent += toQt(syntax::indentation);
    else if (before.trimmed().endsWith(u','))
        indent += toQt(syntax::hangingIndentation);
    insertPlainText(u'\n' + indent);
    ensureCursorVisible();
}

void CodeEdit::unindent()
{
    const QString before = lineBeforeCursor();
    QTextCursor cursor = textCursor();
    if (cursor.hasSelection() || before != indentOf(before) || !before.endsWith(toQt(syntax::indentation)))
        return;
    cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor, int(syntax::indentation.size()));
    cursor.removeSelectedText();
}

void CodeEdit::offerCompletions(bool isAsked)
{
    const QString start = wordAtEndOf(lineBeforeCursor());
    const QStringList words = m_completions(code().left(textCursor().position() - start.size()));
    m_words->setStringList(words);
    m_completer->setCompletionPrefix(start);
    QAbstractItemView* list = m_completer->popup();
    if (m_completer->completionCount() == 0 || (!isAsked && (start.isEmpty() || words.contains(start))))
        return list->hide();
    QRect place = cursorRect().translated(viewport()->x() - fontMetrics().horizontalAdvance(start), 0);
    place.setWidth(list->sizeHintForColumn(0) + 2 * list->verticalScrollBar()->sizeHint().width());
    m_completer->complete(place);
}

/// Tab takes the first word on offer. Enter takes one only if the arrow keys have chosen it.
bool CodeEdit::takeCompletion(const QKeyEvent& key)
{
    const int chosen = m_completer->popup()->currentIndex().row();
    if (key.key() != Qt::Key_Tab && !(isEnterKey(key) && chosen >= 0))
        return false;
    complete(m_completer->completionModel()->index(std::max(chosen, 0), 0).data().toString());
    m_completer->popup()->hide();
    return true;
}

void CodeEdit::complete(const QString& word)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - int(m_completer->completionPrefix().size()), QTextCursor::KeepAnchor);
    cursor.insertText(word);
}

} // namespace gloam
