// Colours a script's text.
#pragma once

#include <QSyntaxHighlighter>

namespace gloam {

class ScriptHighlighter : public QSyntaxHighlighter {
public:
    explicit ScriptHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

private:
    void highlightBlock(const QString& text) override;
};

} // namespace gloam
