// Shows one page of the built-in manual, and follows its links.
#pragma once

#include <QTextBrowser>

namespace gloam {

/// Where the pages of docs/ are built in.
constexpr auto manualFolder = ":/manual/";

class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// By the name of its file, such as "editor.md".
    void showPage(const QString& name);

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void styleBlocks();
    void styleTables();
    double fitPicture(const QString& name);
    void styleFragments();
};

} // namespace gloam
