#include "core/authoring/exchange/bulletml/bulletml_dialects.h"

#include "core/authoring/exchange/common/omissions.h"
#include "core/base/number_text.h"

#include <map>

namespace gloam::bulletml {
namespace {

/// What the import reads of an element.
struct Content {
    Strings attributes;
    List<Strings> once; // of each of these it takes one child: the first with the earliest name
    Strings repeated;
};

const Content& contentOf(const std::string& name)
{
    static const Content value{{"type"}};
    static const Content reference{{"label"}, {}, {"param"}};
    static const Content number;
    static const std::map<std::string, Content> contents{
        {"bulletml", {{"type", "schemaLocation", "noNamespaceSchemaLocation"}, {}, {"action", "bullet", "fire"}}},
        {"action",
         {{"label"},
          {},
          {"action", "actionRef", "fire", "fireRef", "repeat", "wait", "changeDirection", "changeSpeed", "accel",
           "vanish"}}},
        {"bullet", {{"label"}, {{"direction"}, {"speed"}}, {"action", "actionRef"}}},
        {"fire", {{"label"}, {{"direction"}, {"speed"}, {"bullet", "bulletRef"}}}},
        {"repeat", {{}, {{"times"}, {"action", "actionRef"}}}},
        {"changeDirection", {{}, {{"direction"}, {"term"}}}},
        {"changeSpeed", {{}, {{"speed"}, {"term"}}}},
        {"accel", {{}, {{"horizontal"}, {"vertical"}, {"term"}}}},
        {"actionRef", reference},
        {"bulletRef", reference},
        {"fireRef", reference},
        {"direction", value},
        {"speed", value},
        {"horizontal", value},
        {"vertical", value}};
    const auto found = contents.find(name);
    return found == contents.end() ? number : found->second;
}

class DialectSurvey {
    GLOAM_TRANSLATION_CONTEXT(BulletMl)

public:
    void visit(const XmlElement& element)
    {
        const Content& content = contentOf(element.name);
        for (const auto& [name, value] : element.attributes) {
            if (!content.attributes.contains(name))
                m_omissions.add(tr("the attribute “%1” of <%2>").arg(name, element.name));
        }
        if (element.name == "times" && parseNumber(trimmed(element.text)) == 0.0)
            m_linesOfNoTimes.append(element.line);

        List<const XmlElement*> taken;
        for (const Strings& names : content.once) {
            const auto name = std::ranges::find_if(names, [&](const std::string& each) { return element.child(each); });
            taken.append(name == names.end() ? nullptr : element.child(*name));
        }
        for (const XmlElement& child : element.children) {
            if (content.repeated.contains(child.name) || taken.contains(&child))
                visit(child);
            else
                m_omissions.add(tr("<%1> in <%2>").arg(child.name, element.name));
        }
    }

    Warnings warnings() const
    {
        Warnings all = m_omissions.warnings();
        if (!m_linesOfNoTimes.isEmpty()) {
            all.append(tr("line %1: a <repeat> with <times> 0 runs once, as in libbulletml; a port for Unity reads it "
                          "as for ever (%2)")
                           .arg(m_linesOfNoTimes.first(), m_linesOfNoTimes.size()));
        }
        return all;
    }

private:
    Omissions m_omissions;
    List<std::int64_t> m_linesOfNoTimes;
};

} // namespace

Warnings warningsOfDialect(const XmlElement& root)
{
    DialectSurvey survey;
    survey.visit(root);
    return survey.warnings();
}

} // namespace gloam::bulletml
