// The controls in which a tool shows its options.
#pragma once

#include <QWidget>

#include <functional>

class QComboBox;
class QHBoxLayout;
class QLabel;

namespace gloam {

struct Level;

/// The mouse works them without taking the keyboard from the canvas, where it can; Tab reaches them all.
class OptionsRow : public QWidget {
    Q_OBJECT

public:
    OptionsRow();

    QComboBox* addChoice(const QString& label, const QStringList& choices, int current,
                         const std::function<void(int)>& set);
    void addNumber(const QString& label, int low, int high, int current, const std::function<void(int)>& set);
    void addText(const QString& label, const QString& current, const std::function<void(const QString&)>& set);
    /// Offers the keys that lie in `level` and a few colours, and keeps the choice in `key`.
    void addKeyChoice(const Level& level, std::string& key, bool allowsNone);
    QLabel* addCaption(const QString& text);
    void addButton(const QString& text, const std::function<void()>& run);
    /// Shows or hides the last choice or number, when it depends on an earlier one.
    void showLast(bool isShown);

private:
    void addLabelled(const QString& label, QWidget* control);

    QHBoxLayout* m_layout;
    QList<QWidget*> m_last;
};

} // namespace gloam
