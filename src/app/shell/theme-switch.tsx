import { SunMoon } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { kept } from '../kept/kept';
import { IconButton } from '../ui/button';

const useTheme = kept<{ theme?: 'light' | 'dark' }>('theme', {});

/** The system's theme holds until the user picks the other. */
export function ThemeSwitch() {
  const { theme } = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme ?? 'system';
  }, [theme]);
  const toggle = () => {
    const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    useTheme.setState({ theme: isDark ? 'light' : 'dark' });
  };
  return <IconButton label="Switch between light and dark" icon={<SunMoon />} onClick={toggle} />;
}
