export interface Role {
  id: string;
  name: string;
}

export function roleJson(role: Role, permissions: bigint = 0n): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { ...role, permissions: String(permissions), position: 0, color: 0, colors, mentionable: true, flags: 0 };
}
