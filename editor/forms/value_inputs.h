// The widgets in which a form's values are typed, dragged and chosen.
#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace gloam {

/// A line of text that reports only what the user finished typing. Esc brings back the value shown.
class ValueEdit : public QLineEdit {
    Q_OBJECT

public:
    /// `suffix` is shown dimly at the right, where there is room.
    explicit ValueEdit(QString suffix = {});

    /// Shift+Enter then types this sign, which stands for a line break.
    void allowLineBreaks() { m_allowsLineBreaks = true; }
    static constexpr QChar lineBreakSign{0x21b5};

    /// Half-typed text stays, unless the value has changed under it.
    void display(const QString& text, const QString& placeholder = {});
    /// The text, or else the placeholder that stands for it.
    QString textInForce() const { return text().isEmpty() ? placeholderText() : text(); }
    /// As if the user had typed `text` and pressed Enter.
    void enter(const QString& text);
    /// Reports half-typed text now.
    void finish();
    /// Drops half-typed or refused text.
    void revert();

Q_SIGNALS:
    /// The receiver calls revert() to take the text; until then it stays, to be corrected.
    void typed(const QString& text);
    /// The up or down key, with Shift for ten.
    void stepped(int steps);
    void reverted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_suffix;
    QString m_shown;
    bool m_isUnreported = false;
    bool m_allowsLineBreaks = false;
};

/// A row's label. Dragging it sideways reports steps, ten times as many with Shift.
class DragLabel : public QLabel {
    Q_OBJECT

public:
    explicit DragLabel(const QString& text);
    void allowDragging();

Q_SIGNALS:
    void dragStarted();
    /// Since the last report.
    void dragged(int steps);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double m_reportedX = 0;
};

/// A combo box that can be narrow, and that lets the wheel scroll the form under it.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace gloam
