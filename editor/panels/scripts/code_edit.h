// A text box for code: line numbers, a marked error, indentation that follows the braces, and completion.
#pragma once

#include <QPlainTextEdit>

#include <functional>

class QCompleter;
class QStringListModel;

namespace gloam {

/// Lines count from 1. Tab moves the focus on, as in any other field.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Gives the words that can follow the start of a line.
    using Completions = std::function<QStringList(const QString& before)>;

    explicit CodeEdit(QWidget* parent = nullptr);

    /// Unlike toPlainText(), it keeps no-break spaces.
    QString code() const;
    /// Stays on the same line.
    void setCode(const QString& code);
    int currentLine() const;
    void setCurrentLine(int line);
    /// 0 for none.
    void setErrorLine(int line);
    void setCompletions(Completions completions) { m_completions = std::move(completions); }
    bool isCompleting() const;

Q_SIGNALS:
    // Neither is sent for what the functions above do.
    void typed();
    void cursorMoved();

private:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void placeGutter();
    void paintGutter();
    void markLines();
    QString lineBeforeCursor() const;
    void breakLine();
    void unindent();
    void offerCompletions(bool isAsked);
    bool takeCompletion(const QKeyEvent& key);
    void complete(const QString& word);

    QWidget* m_gutter;
    QStringListModel* m_words;
    QCompleter* m_completer;
    Completions m_completions;
    int m_errorLine = 0;
    bool m_isSetting = false;
};

} // namespace gloam
