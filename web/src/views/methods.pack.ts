// "How this is computed" for each view, as HTML, by the view's name.
const pages = import.meta.glob<string>("./methods/*.md", { eager: true, import: "default" });

export default { of: (view: string): string => pages[`./methods/${view}.md`]! };
