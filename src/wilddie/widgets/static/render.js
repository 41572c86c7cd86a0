// NiceGUI renders a page as one Vue component, so any change renders every element again.
// Here each plain element is a component of its own, and only those that changed are rendered.
// This leans on NiceGUI's insides, and must run after nicegui.js.
(() => {
  const renderWhole = renderRecursively;
  const refs = {};

  const Part = {
    props: ["elements", "number"],
    setup(props) {
      // NiceGUI looks for every element among the root's refs.
      const part = Vue.getCurrentInstance();
      part.refs = part.root.refs = refs;
      return () => renderWhole(props.elements, props.number);
    },
  };

  renderRecursively = (elements, id, slotProps) => {
    const element = Vue.toRaw(elements)[id];
    const plain = element && !slotProps && !element.tag.includes("-");
    return plain ? Vue.h(Part, { key: id, elements, number: id }) : renderWhole(elements, id, slotProps);
  };
})();
