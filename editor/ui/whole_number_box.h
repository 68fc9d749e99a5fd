// A spin box that reads what is typed as parseTypedNumber() does. In German, Qt's own takes "1.0" for 10.
#pragma once

#include <QSpinBox>

#include <optional>

namespace gloam {

class WholeNumberBox : public QSpinBox {
public:
    using QSpinBox::QSpinBox;

protected:
    QValidator::State validate(QString& text, int& position) const override;
    int valueFromText(const QString& text) const override;
    void fixup(QString& /*text*/) const override {} // Qt's would take the group separators out

private:
    std::optional<int> numberIn(QString text) const;
};

} // namespace gloam
