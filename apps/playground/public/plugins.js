// The plugins that the playground adds to its own. `rbf playground --plugin` serves another list.
export default [];
