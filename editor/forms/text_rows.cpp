// The rows for text, colours and pictures.
#include "core/authoring/qt/conversions.h"
#include "core/base/color.h"
#include "core/base/files.h"
#include "core/level/prop.h"
#include "editor/forms/field_row.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QCoreApplication>
#include <QFileDialog>
#include <QImageReader>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace gloam {
namespace {

class TextRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(TextRow)

public:
    explicit TextRow(const Setup& setup) : FieldRow(setup)
    {
        addControl(m_edit);
        if (m_hasLines) {
            m_edit->allowLineBreaks();
            setToolTip(plainToolTip(tr("Shift+Enter starts a new line.")));
        }
        whenTyped(m_edit, [this](QString text, const Value&) {
            if (m_hasLines)
                text.replace(ValueEdit::lineBreakSign, '\n');
            return text.isEmpty() && field().isOptional ? Value() : Value(fromQt(text));
        });
    }

    void display(const FieldColumn& column) override
    {
        readFallback(column);
        const std::optional<Value> shared = column.shared();
        QString text = toQt(valueAs<std::string>(shared));
        m_edit->display(m_hasLines ? text.replace('\n', ValueEdit::lineBreakSign) : text,
                        placeholder(shared, toQt(valueAs<std::string>(fallback()))));
    }

private:
    ValueEdit* m_edit = new ValueEdit;
    bool m_hasLines = &field() == &Prop::schema().at("text");
};

class ColorRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(ColorRow)

public:
    explicit ColorRow(const Setup& setup) : FieldRow(setup)
    {
        controls()->addWidget(m_swatch);
        addControl(m_edit);
        whenTyped(m_edit, [this](const QString& text, const Value&) {
            const std::string name = fromQt(text.trimmed());
            if (name.empty() && field().isOptional)
                return Value();
            for (const std::string& spelling : {name, '#' + name}) {
                if (const std::optional<Color> color = parseColor(spelling))
                    return Value(*color);
            }
            throw Error(translate("ColorRow", "must be an opaque colour such as #ffd9a0"));
        });
    }

    void display(const FieldColumn& column) override
    {
        readFallback(column);
        const std::optional<Value> shared = column.shared();
        const QColor own = colorIn(shared);
        const QColor usual = colorIn(fallback());
        m_color = shared == Value() ? usual : own;
        m_edit->display(own.isValid() ? own.name() : QString(), placeholder(shared, usual.name()));
        m_swatch->setIcon(m_color.isValid() ? swatchOf(m_color) : icon("add"));
    }

private:
    /// It has a rim, since the colour may be that of the panel.
    static QIcon swatchOf(const QColor& color)
    {
        QPixmap swatch = icon("swatch", color).pixmap({120, 120}, 1);
        QPainter painter(&swatch);
        icon("swatch-rim").paint(&painter, swatch.rect(), Qt::AlignCenter, QIcon::Disabled);
        painter.end();
        return swatch;
    }

    /// Invalid if it is mixed or not set.
    static QColor colorIn(const std::optional<Value>& value)
    {
        return value && std::holds_alternative<Color>(*value) ? toQt(std::get<Color>(*value)) : QColor();
    }

    void choose()
    {
        const QColor chosen =
            QColorDialog::getColor(m_color.isValid() ? m_color : Qt::white, window(), label()->text());
        if (chosen.isValid())
            set(fromQt(chosen));
    }

    QToolButton* m_swatch = iconButton("swatch", tr("Choose a colour"), [this] { choose(); });
    ValueEdit* m_edit = new ValueEdit;
    QColor m_color;
};

class PictureRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(PictureRow)

public:
    explicit PictureRow(const Setup& setup) : FieldRow(setup)
    {
        m_choose->setAutoDefault(false);
        m_choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addControl(m_choose);
        controls()->addWidget(m_remove);
        connect(m_choose, &QPushButton::clicked, this, [this] { choose(); });
    }

    void display(const FieldColumn& column) override
    {
        const std::optional<Value> shared = column.shared();
        const auto picture = valueAs<Picture>(shared);
        const QString size = QString("%1 × %2").arg(picture.size().width).arg(picture.size().height);
        m_choose->setText(!shared ? placeholder(shared) : picture.isNull() ? tr("Choose…") : size);
        m_remove->setVisible(!shared || !picture.isNull());
    }

private:
    void choose()
    {
        const QString patterns = "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
        const QString file =
            QFileDialog::getOpenFileName(window(), label()->text(), {}, tr("Images (%1)").arg(patterns), nullptr,
                                         QFileDialog::HideNameFilterDetails);
        if (file.isEmpty())
            return;
        std::optional<Picture> picture; // read and decoded once, and where a failure is explained
        change([&](const Value&) {
            if (!picture)
                picture.emplace(readFile(fromQt(file))).pixels();
            return *picture;
        });
    }

    QPushButton* m_choose = new QPushButton(icon("image"), {});
    QToolButton* m_remove = iconButton("close", tr("Remove the picture"), [this] { set(Picture()); });
};

} // namespace

FieldRow* makeTextRow(const FieldRow::Setup& setup)
{
    return new TextRow(setup);
}

FieldRow* makeColorRow(const FieldRow::Setup& setup)
{
    return new ColorRow(setup);
}

FieldRow* makePictureRow(const FieldRow::Setup& setup)
{
    return new PictureRow(setup);
}

} // namespace gloam
