// What the window shows while there is nothing to edit yet: ways to begin, recent files and the examples.
#pragma once

#include "core/base/background_job.h"
#include "core/level/level.h"

#include <QImage>
#include <QWidget>

class QListWidget;

namespace gloam {

class Commands;

class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(Commands& commands);

Q_SIGNALS:
    void chosen(const QString& path);
    void templateChosen(const gloam::Level& level);
    /// Esc: back to the level.
    void left();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Example {
        QString path;
        QString name;
        QString description;
        QImage picture;
    };

    QWidget* makeSidebar(Commands& commands);
    QListWidget* makeList(const char* name);
    /// One after another, so that each shows as soon as it is ready.
    void loadExamples(const Strings& paths);
    void addExample(const Example& example);

    QListWidget* m_recent;
    QListWidget* m_examples;
    BackgroundJob m_loading;
    bool m_hasExamples = false;
};

} // namespace gloam
