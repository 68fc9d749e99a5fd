// Lets the user change the editor's shortcuts. Each change applies, and is stored, at once.
#pragma once

#include <QWidget>

class QKeySequenceEdit;
class QLabel;

namespace gloam {

class CommandList;
class Commands;

class ShortcutPage : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutPage(Commands& commands);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showCurrent();
    void assign(const QKeySequence& key);

    Commands& m_commands;
    CommandList* m_list;
    QKeySequenceEdit* m_keys;
    QLabel* m_note;
};

} // namespace gloam
